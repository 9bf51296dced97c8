target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%struct.Light = type { <3 x float>, half }
%Scene = type { [2 x [4 x <4 x float>]], [3 x %struct.Light] }
%Lights = type { %struct.Light }
%Image = type { <4 x float> }

define void @main() {
  %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 2, i32 2, i32 0, i8 1 }, i32 2, i1 false)
  %lights = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 53260, i32 16 })
  %v = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef), !dbg !22
  call void @llvm.dbg.value(metadata float %v, i64 0, metadata !21, metadata !DIExpression(DW_OP_bit_piece, 0, 32)), !dbg !22
  %w = call float @dx.op.loadInput.f32(i32 9999, i32 0, i32 0, i8 1, i32 undef)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %v)
  ret void
}

declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1)
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties)
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32)
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.typeAnnotations = !{!7}
!dx.viewIdState = !{!10}
!dx.entryPoints = !{!11}

!0 = !{i32 1, i32 6}
!1 = !{i32 1, i32 8}
!2 = !{!"ps", i32 6, i32 6}
!3 = !{!{!4}, !{!5}, !{!6}, null}
!4 = !{i32 0, [0 x %Image]* undef, !"two\0Alines", i32 1, i32 0, i32 -1, i32 3, i32 4, !{i32 0, i32 9}}
!5 = !{i32 0, %Lights* undef, !"Lights", i32 0, i32 2, i32 1, i32 12, i1 true, i1 true, i1 false, !{i32 1, i32 16}}
!6 = !{i32 0, %Scene* undef, !"Scene", i32 0, i32 1, i32 1, i32 176, null}
!7 = !{i32 0, %struct.Light undef, !8, %Scene undef, !9}
!8 = !{i32 16, !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9}, !{i32 6, !"power", i32 3, i32 12, i32 7, i32 8}}
!9 = !{i32 176, !{i32 6, !"views", i32 2, !{i32 4, i32 4, i32 2}, i32 3, i32 0, i32 7, i32 9}, !{i32 6, !"suns", i32 3, i32 128}}
!10 = !{[4 x i32] [i32 2, i32 1, i32 0, i32 1]}
!11 = !{void ()* @main, !"main", !{!{!12}, !{!13, !14}, null}, !3, !{i32 0, i64 32}}
!12 = !{i32 0, !"UV", i8 9, i8 0, !{i32 3}, i8 2, i32 1, i8 2, i32 0, i8 0, !{i32 3, i32 2}}
!13 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, !{i32 3, i32 1}}
!14 = !{i32 1, !"SV_Depth", i8 9, i8 17, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, !{i32 3, i32 1}}
!20 = distinct !DISubprogram(name: "main", scope: null, isLocal: false, isDefinition: true, isOptimized: false, function: void ()* @main)
!21 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "v", scope: !20)
!22 = !DILocation(line: 4, column: 7, scope: !20)
