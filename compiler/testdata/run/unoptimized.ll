; As at -O0: a static counter, a struct returned through sret and changed in a byval copy, a method's
; this in a local, and a local array of pointers that a loop fills and a run-time index reads.
; IN: 7 1
; OUT: 7 1 24 7 11 0 99
%pair = type { i32, i32 }

@counter = internal global i32 10

define internal void @make(ptr sret(%pair) %result, i32 %x) noinline optnone {
  %this.addr = alloca ptr
  store ptr %result, ptr %this.addr
  %this = load ptr, ptr %this.addr
  store i32 %x, ptr %this
  %count = load i32, ptr @counter
  %next = add i32 %count, 1
  store i32 %next, ptr @counter
  %second = getelementptr %pair, ptr %this, i32 0, i32 1
  store i32 %count, ptr %second
  ret void
}

define internal i32 @consume(ptr byval(%pair) %copy) noinline optnone {
  %first = load i32, ptr %copy
  %doubled = mul i32 %first, 2
  store i32 %doubled, ptr %copy
  %both = load <2 x i32>, ptr %copy
  %sum = call i32 @llvm.vector.reduce.add(<2 x i32> %both)
  ret i32 %sum
}

define void @test() {
entry:
  %one = alloca %pair
  %other = alloca %pair
  %slots = alloca [2 x ptr]
  %x = call i32 @get(i32 0)
  call void @make(ptr sret(%pair) %one, i32 %x)
  call void @make(ptr sret(%pair) %other, i32 %x)
  %sum = call i32 @consume(ptr byval(%pair) %one)
  call void @put(i32 2, i32 %sum)
  %unchanged = load i32, ptr %one
  call void @put(i32 3, i32 %unchanged)
  %whole = load %pair, ptr %other
  %count = extractvalue %pair %whole, 1
  call void @put(i32 4, i32 %count)
  %end = getelementptr ptr, ptr %slots, i32 2
  br label %fill

fill:
  %slot = phi ptr [ %slots, %entry ], [ %next.slot, %fill ]
  %at = phi i32 [ 5, %entry ], [ %next.at, %fill ]
  %word = call ptr @word(i32 %at)
  store ptr %word, ptr %slot
  %next.at = add i32 %at, 1
  %next.slot = getelementptr ptr, ptr %slot, i32 1
  %filled = icmp eq ptr %next.slot, %end
  br i1 %filled, label %use, label %fill

use:
  %i = call i32 @get(i32 1)
  %chosen = getelementptr [2 x ptr], ptr %slots, i32 0, i32 %i
  %target = load ptr, ptr %chosen
  store i32 99, ptr %target
  ret void
}
