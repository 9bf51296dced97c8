; Texel offsets become constants: from a nest of loops, from a local table, and in spite of a break.
; The row loop breaks in its second iteration, after 3 + 3 texels and with y = 0.
; CHECK-NOT: alloca
; CHECK: @dx.op.textureLoad.f32(..., i32 -1, i32 -1, i32 undef)
; CHECK: @dx.op.textureLoad.f32(..., i32 1, i32 1, i32 undef)
; OUT: 0.0 21.0 0
define void @test() {
  %table = alloca [3 x i32]
  store [3 x i32] [i32 -1, i32 0, i32 1], ptr %table
  %lastRow = call i32 @get(i32 0)
  %image = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  br label %row
row:
  %y = phi i32 [ -1, %0 ], [ %nextY, %nextRow ]
  %before = phi float [ 0.0, %0 ], [ %sum, %nextRow ]
  %hasRow = icmp sle i32 %y, 1
  br i1 %hasRow, label %column, label %done
column:
  %i = phi i32 [ 0, %row ], [ %nextI, %column ]
  %partial = phi float [ %before, %row ], [ %sum, %column ]
  %entry = getelementptr [3 x i32], ptr %table, i32 0, i32 %i
  %x = load i32, ptr %entry
  %half = insertelement <2 x i32> poison, i32 %x, i32 0
  %offset = insertelement <2 x i32> %half, i32 %y, i32 1
  %texel = call float @llvm.dx.resource.load.level(target("dx.Texture", float, 0, 0, 0, 2) %image, <2 x i32> <i32 1, i32 1>, i32 0, <2 x i32> %offset) convergent
  %sum = fadd float %partial, %texel
  %nextI = add i32 %i, 1
  %hasColumn = icmp ult i32 %nextI, 3
  br i1 %hasColumn, label %column, label %endOfRow
endOfRow:
  %stops = icmp eq i32 %y, %lastRow
  br i1 %stops, label %done, label %nextRow
nextRow:
  %nextY = add i32 %y, 1
  br label %row
done:
  %total = phi float [ %before, %row ], [ %sum, %endOfRow ]
  call void @putf(i32 1, float %total)
  call void @put(i32 2, i32 %y)
  ret void
}
