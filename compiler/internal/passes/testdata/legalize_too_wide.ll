; passes: dxil-legalize
define i32 @f(i32 %x) {
  %wide = zext i32 %x to i4000
  %r = trunc i4000 %wide to i32
  ret i32 %r
}
