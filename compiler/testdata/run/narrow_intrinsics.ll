; Without native 16-bit types an intrinsic on i16 or i8 works on i32, since DXIL would read i16 as minimum precision.
; THREADS: 2
; IN: -2 3
; OUT: -2 3  3 0xFFFE 1 -2 -2 14 15 -1 -2
; CHECK-NOT: .i16
define internal void @putShort(i32 %i, i16 %v) {
  %wide = sext i16 %v to i32
  call void @put(i32 %i, i32 %wide)
  ret void
}

define void @test() {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %word = call i32 @get(i32 %id)
  %x = trunc i32 %word to i16
  %max = call i16 @llvm.dx.wave.reduce.max(i16 %x)
  call void @putShort(i32 2, i16 %max)
  %umax = call i16 @llvm.dx.wave.reduce.umax(i16 %x)
  %umax.wide = zext i16 %umax to i32
  call void @put(i32 3, i32 %umax.wide)
  %sum = call i16 @llvm.dx.wave.reduce.usum(i16 %x)
  call void @putShort(i32 4, i16 %sum)
  %first = call i16 @llvm.dx.wave.readlane(i16 %x, i32 0)
  call void @putShort(i32 5, i16 %first)
  %mad = call i16 @llvm.dx.imad(i16 %first, i16 %max, i16 4)
  call void @putShort(i32 6, i16 %mad)
  %top = call i32 @llvm.dx.firstbituhigh(i16 %max)
  call void @put(i32 7, i32 %top)
  %signed.top = call i32 @llvm.dx.firstbitshigh(i16 %first)
  call void @put(i32 8, i32 %signed.top)
  %zero = sub i16 %sum, 1
  %none = call i32 @llvm.dx.firstbituhigh.i16(i16 %zero)
  call void @put(i32 9, i32 %none)
  %byte = trunc i32 %word to i8
  %min = call i8 @llvm.dx.wave.reduce.min(i8 %byte)
  %min.wide = sext i8 %min to i32
  call void @put(i32 10, i32 %min.wide)
  ret void
}
