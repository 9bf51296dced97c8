; The optimizer works on the two members of a struct while they are in one i64. Nothing carries from one to the other.
; IN: -1 10 2 20
; OUT: -1 10 2 20  1 90  2 20  1
; CHECK-NOT: i64 %
define void @test() {
entry:
  %first = call ptr @word(i32 0)
  %second = call ptr @word(i32 2)
  %a = load i64, ptr %first, align 1
  %b = load i64, ptr %second, align 1
  %sum = add i64 %a, %b
  %low = and i64 %sum, 4294967295
  %b.high = and i64 %b, -4294967296
  %highs = add i64 %b.high, %a
  %high = and i64 %highs, -4294967296
  %tripled = mul i64 %high, 3
  %both = or disjoint i64 %tripled, %low
  %to4 = call ptr @word(i32 4)
  store i64 %both, ptr %to4, align 1
  %large = icmp sgt i64 %b, 68719476735
  br i1 %large, label %other, label %done
other:
  br label %done
done:
  %chosen = phi i64 [ %a, %entry ], [ %b, %other ]
  %to6 = call ptr @word(i32 6)
  store i64 %chosen, ptr %to6, align 1
  %bits = lshr i64 %chosen, 36
  %field = trunc i64 %bits to i32
  call void @put(i32 8, i32 %field)
  ret void
}
