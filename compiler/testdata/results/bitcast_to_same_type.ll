; The validator refuses a bitcast of i1 to i1, so it must go even if nothing simplifies.
; without: instsimplify
; f(1, 2) = 1
define i32 @f(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  %same = bitcast i1 %less to i1
  %result = zext i1 %same to i32
  ret i32 %result
}
