; Two threads enter one cycle at different blocks, through a switch whose default is unreachable.
; THREADS: 2
; OUT: 216 540
; CHECK-NOT: unreachable
define void @test() {
entry:
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  switch i32 %id, label %never [
    i32 0, label %double
    i32 1, label %triple
  ]

never:
  unreachable

double:
  %a = phi i32 [ 1, %entry ], [ %tripled, %triple ]
  %doubled = mul i32 %a, 2
  br label %triple

triple:
  %b = phi i32 [ 5, %entry ], [ %doubled, %double ]
  %tripled = mul i32 %b, 3
  %more = icmp ult i32 %tripled, 100
  br i1 %more, label %double, label %done

done:
  call void @put(i32 %id, i32 %tripled)
  ret void
}
