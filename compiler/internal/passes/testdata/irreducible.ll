; passes: fix-irreducible
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = phi i32 [ 1, %entry ], [ %tripled, %right ]
  %doubled = mul i32 %a, 2
  br label %right
right:
  %b = phi i32 [ 5, %entry ], [ %doubled, %left ]
  %tripled = mul i32 %b, 3
  %more = icmp ult i32 %tripled, 100
  br i1 %more, label %left, label %done
done:
  ret i32 %tripled
}
