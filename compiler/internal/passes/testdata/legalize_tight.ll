; passes: dxil-legalize
; Packing and unpacking, as the scalarizer writes them for bitcasts, leave no more than the moves.
define i32 @words(i32 %a, i32 %b) {
  %low = zext i32 %a to i96
  %wide = zext i32 %b to i96
  %high = shl i96 %wide, 64
  %all = or i96 %low, %high
  %down = lshr i96 %all, 64
  %r = trunc i96 %down to i32
  ret i32 %r
}

define i64 @halves(i64 %a, i64 %b) {
  %low = zext i64 %a to i128
  %wide = zext i64 %b to i128
  %high = shl i128 %wide, 64
  %all = or i128 %low, %high
  %down = lshr i128 %all, 64
  %r = trunc i128 %down to i64
  ret i64 %r
}

define i1 @any(i1 %a, i1 %b) {
  %low = zext i1 %a to i2
  %wide = zext i1 %b to i2
  %high = shl i2 %wide, 1
  %all = or i2 %low, %high
  %r = icmp ne i2 %all, 0
  ret i1 %r
}

; A constant that a call wants as i8 stays. Where half is of minimum precision, it has no bitcast.
define half @boundaries(half %h) {
  call void @llvm.dx.example(i8 1)
  %bits = bitcast half %h to i16
  %flipped = xor i16 %bits, -32768
  %r = bitcast i16 %flipped to half
  ret half %r
}

declare void @llvm.dx.example(i8)
