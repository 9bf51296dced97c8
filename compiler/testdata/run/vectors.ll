; Run-time lanes, shuffles, bool vectors as integers, and bitcasts between lane widths.
; IN: 2 99
; OUT: 2 99 99 40 12 0x00630014 1.5
; CHECK-NOT: x i1>
define void @test() {
  %lane = call i32 @get(i32 0)
  %value = call i32 @get(i32 1)
  %v = insertelement <4 x i32> <i32 10, i32 20, i32 30, i32 40>, i32 %value, i32 %lane
  %a = extractelement <4 x i32> %v, i32 %lane
  call void @put(i32 2, i32 %a)
  %turned = shufflevector <4 x i32> %v, <4 x i32> poison, <3 x i32> <i32 1, i32 2, i32 3>
  %b = extractelement <3 x i32> %turned, i32 %lane
  call void @put(i32 3, i32 %b)
  %large = icmp ugt <4 x i32> %v, splat (i32 25)
  %mask = bitcast <4 x i1> %large to i4
  %c = zext i4 %mask to i32
  call void @put(i32 4, i32 %c)
  %pair = shufflevector <3 x i32> %turned, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %shorts = trunc <2 x i32> %pair to <2 x i16>
  %d = bitcast <2 x i16> %shorts to i32
  call void @put(i32 5, i32 %d)
  %halves = insertelement <2 x i32> <i32 0, i32 1073217536>, i32 %lane, i32 0
  %double = bitcast <2 x i32> %halves to double
  %e = fptrunc double %double to float
  call void @putf(i32 6, float %e)
  ret void
}
