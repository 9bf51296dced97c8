; An i16 in a signature cannot be widened, so it turns native 16-bit types on.
; MODELS: 6.2
; CHECK: -i16:16-
; CHECK: dx.op.loadInput.i16
define void @main() "hlsl.shader"="vertex" {
  %index = call i16 @llvm.dx.load.input.i16(i32 0, i32 0, i8 0, i32 poison)
  %wide = sext i16 %index to i32
  %h = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 1) %h, i32 0, i32 %wide)
  ret void
}
!dx.semantic.signatures = !{!0}
!0 = !{ptr @main, !1, null}
!1 = !{!2}
!2 = !{i32 0, !"INDEX", i32 2, i32 0, !3, i32 0, i32 1, i8 1, i32 -1, i8 -1, i8 0, i8 0, i32 0}
!3 = !{i32 0}
