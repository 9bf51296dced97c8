; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [5 x i8] c"Data\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z4sortA8_i(ptr noalias nofree noundef align 4 captures(none) %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !8
  %4 = load i32, ptr %0, align 4, !tbaa !8
  %5 = icmp sgt i32 %4, %3
  br i1 %5, label %6, label %7

6:                                                ; preds = %1
  store i32 %4, ptr %2, align 4, !tbaa !8
  br label %7

7:                                                ; preds = %6, %1
  %8 = phi i32 [ 0, %6 ], [ 1, %1 ]
  %9 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %8
  store i32 %3, ptr %9, align 4, !tbaa !8
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %11 = load i32, ptr %10, align 4, !tbaa !8
  %12 = load i32, ptr %2, align 4, !tbaa !8
  %13 = icmp sgt i32 %12, %11
  br i1 %13, label %14, label %18

14:                                               ; preds = %7
  store i32 %12, ptr %10, align 4, !tbaa !8
  %15 = load i32, ptr %0, align 4, !tbaa !8
  %16 = icmp sgt i32 %15, %11
  br i1 %16, label %17, label %18

17:                                               ; preds = %14
  store i32 %15, ptr %2, align 4, !tbaa !8
  br label %18

18:                                               ; preds = %17, %14, %7
  %19 = phi i32 [ 0, %17 ], [ 2, %7 ], [ 1, %14 ]
  %20 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %19
  store i32 %11, ptr %20, align 4, !tbaa !8
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %22 = load i32, ptr %21, align 4, !tbaa !8
  %23 = load i32, ptr %10, align 4, !tbaa !8
  %24 = icmp sgt i32 %23, %22
  br i1 %24, label %25, label %32

25:                                               ; preds = %18
  store i32 %23, ptr %21, align 4, !tbaa !8
  %26 = load i32, ptr %2, align 4, !tbaa !8
  %27 = icmp sgt i32 %26, %22
  br i1 %27, label %28, label %32

28:                                               ; preds = %25
  store i32 %26, ptr %10, align 4, !tbaa !8
  %29 = load i32, ptr %0, align 4, !tbaa !8
  %30 = icmp sgt i32 %29, %22
  br i1 %30, label %31, label %32

31:                                               ; preds = %28
  store i32 %29, ptr %2, align 4, !tbaa !8
  br label %32

32:                                               ; preds = %31, %28, %25, %18
  %33 = phi i32 [ 0, %31 ], [ 3, %18 ], [ 2, %25 ], [ 1, %28 ]
  %34 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %33
  store i32 %22, ptr %34, align 4, !tbaa !8
  %35 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %36 = load i32, ptr %35, align 4, !tbaa !8
  %37 = load i32, ptr %21, align 4, !tbaa !8
  %38 = icmp sgt i32 %37, %36
  br i1 %38, label %39, label %49

39:                                               ; preds = %32
  store i32 %37, ptr %35, align 4, !tbaa !8
  %40 = load i32, ptr %10, align 4, !tbaa !8
  %41 = icmp sgt i32 %40, %36
  br i1 %41, label %42, label %49

42:                                               ; preds = %39
  store i32 %40, ptr %21, align 4, !tbaa !8
  %43 = load i32, ptr %2, align 4, !tbaa !8
  %44 = icmp sgt i32 %43, %36
  br i1 %44, label %45, label %49

45:                                               ; preds = %42
  store i32 %43, ptr %10, align 4, !tbaa !8
  %46 = load i32, ptr %0, align 4, !tbaa !8
  %47 = icmp sgt i32 %46, %36
  br i1 %47, label %48, label %49

48:                                               ; preds = %45
  store i32 %46, ptr %2, align 4, !tbaa !8
  br label %49

49:                                               ; preds = %48, %45, %42, %39, %32
  %50 = phi i32 [ 0, %48 ], [ 4, %32 ], [ 3, %39 ], [ 1, %45 ], [ 2, %42 ]
  %51 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %50
  store i32 %36, ptr %51, align 4, !tbaa !8
  %52 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %53 = load i32, ptr %52, align 4, !tbaa !8
  %54 = load i32, ptr %35, align 4, !tbaa !8
  %55 = icmp sgt i32 %54, %53
  br i1 %55, label %56, label %69

56:                                               ; preds = %49
  store i32 %54, ptr %52, align 4, !tbaa !8
  %57 = load i32, ptr %21, align 4, !tbaa !8
  %58 = icmp sgt i32 %57, %53
  br i1 %58, label %59, label %69

59:                                               ; preds = %56
  store i32 %57, ptr %35, align 4, !tbaa !8
  %60 = load i32, ptr %10, align 4, !tbaa !8
  %61 = icmp sgt i32 %60, %53
  br i1 %61, label %62, label %69

62:                                               ; preds = %59
  store i32 %60, ptr %21, align 4, !tbaa !8
  %63 = load i32, ptr %2, align 4, !tbaa !8
  %64 = icmp sgt i32 %63, %53
  br i1 %64, label %65, label %69

65:                                               ; preds = %62
  store i32 %63, ptr %10, align 4, !tbaa !8
  %66 = load i32, ptr %0, align 4, !tbaa !8
  %67 = icmp sgt i32 %66, %53
  br i1 %67, label %68, label %69

68:                                               ; preds = %65
  store i32 %66, ptr %2, align 4, !tbaa !8
  br label %69

69:                                               ; preds = %68, %65, %62, %59, %56, %49
  %70 = phi i32 [ 0, %68 ], [ 5, %49 ], [ 4, %56 ], [ 1, %65 ], [ 3, %59 ], [ 2, %62 ]
  %71 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %70
  store i32 %53, ptr %71, align 4, !tbaa !8
  %72 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %73 = load i32, ptr %72, align 4, !tbaa !8
  %74 = load i32, ptr %52, align 4, !tbaa !8
  %75 = icmp sgt i32 %74, %73
  br i1 %75, label %76, label %92

76:                                               ; preds = %69
  store i32 %74, ptr %72, align 4, !tbaa !8
  %77 = load i32, ptr %35, align 4, !tbaa !8
  %78 = icmp sgt i32 %77, %73
  br i1 %78, label %79, label %92

79:                                               ; preds = %76
  store i32 %77, ptr %52, align 4, !tbaa !8
  %80 = load i32, ptr %21, align 4, !tbaa !8
  %81 = icmp sgt i32 %80, %73
  br i1 %81, label %82, label %92

82:                                               ; preds = %79
  store i32 %80, ptr %35, align 4, !tbaa !8
  %83 = load i32, ptr %10, align 4, !tbaa !8
  %84 = icmp sgt i32 %83, %73
  br i1 %84, label %85, label %92

85:                                               ; preds = %82
  store i32 %83, ptr %21, align 4, !tbaa !8
  %86 = load i32, ptr %2, align 4, !tbaa !8
  %87 = icmp sgt i32 %86, %73
  br i1 %87, label %88, label %92

88:                                               ; preds = %85
  store i32 %86, ptr %10, align 4, !tbaa !8
  %89 = load i32, ptr %0, align 4, !tbaa !8
  %90 = icmp sgt i32 %89, %73
  br i1 %90, label %91, label %92

91:                                               ; preds = %88
  store i32 %89, ptr %2, align 4, !tbaa !8
  br label %92

92:                                               ; preds = %91, %88, %85, %82, %79, %76, %69
  %93 = phi i32 [ 0, %91 ], [ 6, %69 ], [ 5, %76 ], [ 1, %88 ], [ 4, %79 ], [ 2, %85 ], [ 3, %82 ]
  %94 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %93
  store i32 %73, ptr %94, align 4, !tbaa !8
  %95 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %96 = load i32, ptr %95, align 4, !tbaa !8
  %97 = load i32, ptr %72, align 4, !tbaa !8
  %98 = icmp sgt i32 %97, %96
  br i1 %98, label %99, label %118

99:                                               ; preds = %92
  store i32 %97, ptr %95, align 4, !tbaa !8
  %100 = load i32, ptr %52, align 4, !tbaa !8
  %101 = icmp sgt i32 %100, %96
  br i1 %101, label %102, label %118

102:                                              ; preds = %99
  store i32 %100, ptr %72, align 4, !tbaa !8
  %103 = load i32, ptr %35, align 4, !tbaa !8
  %104 = icmp sgt i32 %103, %96
  br i1 %104, label %105, label %118

105:                                              ; preds = %102
  store i32 %103, ptr %52, align 4, !tbaa !8
  %106 = load i32, ptr %21, align 4, !tbaa !8
  %107 = icmp sgt i32 %106, %96
  br i1 %107, label %108, label %118

108:                                              ; preds = %105
  store i32 %106, ptr %35, align 4, !tbaa !8
  %109 = load i32, ptr %10, align 4, !tbaa !8
  %110 = icmp sgt i32 %109, %96
  br i1 %110, label %111, label %118

111:                                              ; preds = %108
  store i32 %109, ptr %21, align 4, !tbaa !8
  %112 = load i32, ptr %2, align 4, !tbaa !8
  %113 = icmp sgt i32 %112, %96
  br i1 %113, label %114, label %118

114:                                              ; preds = %111
  store i32 %112, ptr %10, align 4, !tbaa !8
  %115 = load i32, ptr %0, align 4, !tbaa !8
  %116 = icmp sgt i32 %115, %96
  br i1 %116, label %117, label %118

117:                                              ; preds = %114
  store i32 %115, ptr %2, align 4, !tbaa !8
  br label %118

118:                                              ; preds = %117, %114, %111, %108, %105, %102, %99, %92
  %119 = phi i32 [ 0, %117 ], [ 7, %92 ], [ 6, %99 ], [ 1, %114 ], [ 5, %102 ], [ 3, %108 ], [ 4, %105 ], [ 2, %111 ]
  %120 = getelementptr inbounds nuw [4 x i8], ptr %0, i32 %119
  store i32 %96, ptr %120, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #3 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = tail call token @llvm.experimental.convergence.entry()
  %10 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %11 = tail call i32 @llvm.dx.thread.id(i32 0)
  %12 = shl i32 %11, 3
  br label %13

13:                                               ; preds = %0
  %14 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %9) ]
  %15 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %12) [ "convergencectrl"(token %14) ]
  %16 = load i32, ptr %15, align 4, !tbaa !8
  %17 = or disjoint i32 %12, 1
  %18 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %17) [ "convergencectrl"(token %14) ]
  %19 = load i32, ptr %18, align 4, !tbaa !8
  %20 = or disjoint i32 %12, 2
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %20) [ "convergencectrl"(token %14) ]
  %22 = load i32, ptr %21, align 4, !tbaa !8
  %23 = or disjoint i32 %12, 3
  %24 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %23) [ "convergencectrl"(token %14) ]
  %25 = load i32, ptr %24, align 4, !tbaa !8
  %26 = or disjoint i32 %12, 4
  %27 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %26) [ "convergencectrl"(token %14) ]
  %28 = load i32, ptr %27, align 4, !tbaa !8
  %29 = or disjoint i32 %12, 5
  %30 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %29) [ "convergencectrl"(token %14) ]
  %31 = load i32, ptr %30, align 4, !tbaa !8
  %32 = or disjoint i32 %12, 6
  %33 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %32) [ "convergencectrl"(token %14) ]
  %34 = load i32, ptr %33, align 4, !tbaa !8
  %35 = or disjoint i32 %12, 7
  %36 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %35) [ "convergencectrl"(token %14) ]
  %37 = load i32, ptr %36, align 4, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store i32 %16, ptr %1, align 4
  store i32 %19, ptr %2, align 4
  store i32 %22, ptr %3, align 4
  store i32 %25, ptr %4, align 4
  store i32 %28, ptr %5, align 4
  store i32 %31, ptr %6, align 4
  store i32 %34, ptr %7, align 4
  store i32 %37, ptr %8, align 4, !tbaa !9
  %38 = icmp sgt i32 %16, %19
  br i1 %38, label %39, label %40

39:                                               ; preds = %13
  store i32 %16, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %40

40:                                               ; preds = %39, %13
  %41 = phi ptr [ %2, %13 ], [ %1, %39 ]
  store i32 %19, ptr %41, align 4, !tbaa !8, !alias.scope !10
  %42 = load i32, ptr %2, align 4, !tbaa !8, !alias.scope !10
  %43 = icmp sgt i32 %42, %22
  br i1 %43, label %44, label %48

44:                                               ; preds = %40
  store i32 %42, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %45 = load i32, ptr %1, align 4, !tbaa !8, !alias.scope !10
  %46 = icmp sgt i32 %45, %22
  br i1 %46, label %47, label %48

47:                                               ; preds = %44
  store i32 %45, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %48

48:                                               ; preds = %47, %44, %40
  %49 = phi ptr [ %3, %40 ], [ %1, %47 ], [ %2, %44 ]
  store i32 %22, ptr %49, align 4, !tbaa !8, !alias.scope !10
  %50 = load i32, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %51 = icmp sgt i32 %50, %25
  br i1 %51, label %52, label %59

52:                                               ; preds = %48
  store i32 %50, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %53 = load i32, ptr %2, align 4, !tbaa !8, !alias.scope !10
  %54 = icmp sgt i32 %53, %25
  br i1 %54, label %55, label %59

55:                                               ; preds = %52
  store i32 %53, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %56 = load i32, ptr %1, align 4, !tbaa !8, !alias.scope !10
  %57 = icmp sgt i32 %56, %25
  br i1 %57, label %58, label %59

58:                                               ; preds = %55
  store i32 %56, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %59

59:                                               ; preds = %58, %55, %52, %48
  %60 = phi ptr [ %4, %48 ], [ %1, %58 ], [ %3, %52 ], [ %2, %55 ]
  store i32 %25, ptr %60, align 4, !tbaa !8, !alias.scope !10
  %61 = load i32, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %62 = icmp sgt i32 %61, %28
  br i1 %62, label %63, label %73

63:                                               ; preds = %59
  store i32 %61, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %64 = load i32, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %65 = icmp sgt i32 %64, %28
  br i1 %65, label %66, label %73

66:                                               ; preds = %63
  store i32 %64, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %67 = load i32, ptr %2, align 4, !tbaa !8, !alias.scope !10
  %68 = icmp sgt i32 %67, %28
  br i1 %68, label %69, label %73

69:                                               ; preds = %66
  store i32 %67, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %70 = load i32, ptr %1, align 4, !tbaa !8, !alias.scope !10
  %71 = icmp sgt i32 %70, %28
  br i1 %71, label %72, label %73

72:                                               ; preds = %69
  store i32 %70, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %73

73:                                               ; preds = %72, %69, %66, %63, %59
  %74 = phi ptr [ %5, %59 ], [ %1, %72 ], [ %4, %63 ], [ %2, %69 ], [ %3, %66 ]
  store i32 %28, ptr %74, align 4, !tbaa !8, !alias.scope !10
  %75 = load i32, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %76 = icmp sgt i32 %75, %31
  br i1 %76, label %77, label %90

77:                                               ; preds = %73
  store i32 %75, ptr %6, align 4, !tbaa !8, !alias.scope !10
  %78 = load i32, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %79 = icmp sgt i32 %78, %31
  br i1 %79, label %80, label %90

80:                                               ; preds = %77
  store i32 %78, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %81 = load i32, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %82 = icmp sgt i32 %81, %31
  br i1 %82, label %83, label %90

83:                                               ; preds = %80
  store i32 %81, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %84 = load i32, ptr %2, align 4, !tbaa !8, !alias.scope !10
  %85 = icmp sgt i32 %84, %31
  br i1 %85, label %86, label %90

86:                                               ; preds = %83
  store i32 %84, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %87 = load i32, ptr %1, align 4, !tbaa !8, !alias.scope !10
  %88 = icmp sgt i32 %87, %31
  br i1 %88, label %89, label %90

89:                                               ; preds = %86
  store i32 %87, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %90

90:                                               ; preds = %89, %86, %83, %80, %77, %73
  %91 = phi ptr [ %6, %73 ], [ %1, %89 ], [ %5, %77 ], [ %2, %86 ], [ %4, %80 ], [ %3, %83 ]
  store i32 %31, ptr %91, align 4, !tbaa !8, !alias.scope !10
  %92 = load i32, ptr %6, align 4, !tbaa !8, !alias.scope !10
  %93 = icmp sgt i32 %92, %34
  br i1 %93, label %94, label %110

94:                                               ; preds = %90
  store i32 %92, ptr %7, align 4, !tbaa !8, !alias.scope !10
  %95 = load i32, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %96 = icmp sgt i32 %95, %34
  br i1 %96, label %97, label %110

97:                                               ; preds = %94
  store i32 %95, ptr %6, align 4, !tbaa !8, !alias.scope !10
  %98 = load i32, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %99 = icmp sgt i32 %98, %34
  br i1 %99, label %100, label %110

100:                                              ; preds = %97
  store i32 %98, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %101 = load i32, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %102 = icmp sgt i32 %101, %34
  br i1 %102, label %103, label %110

103:                                              ; preds = %100
  store i32 %101, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %104 = load i32, ptr %2, align 4, !tbaa !8, !alias.scope !10
  %105 = icmp sgt i32 %104, %34
  br i1 %105, label %106, label %110

106:                                              ; preds = %103
  store i32 %104, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %107 = load i32, ptr %1, align 4, !tbaa !8, !alias.scope !10
  %108 = icmp sgt i32 %107, %34
  br i1 %108, label %109, label %110

109:                                              ; preds = %106
  store i32 %107, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %110

110:                                              ; preds = %109, %106, %103, %100, %97, %94, %90
  %111 = phi ptr [ %7, %90 ], [ %1, %109 ], [ %6, %94 ], [ %2, %106 ], [ %5, %97 ], [ %3, %103 ], [ %4, %100 ]
  store i32 %34, ptr %111, align 4, !tbaa !8, !alias.scope !10
  %112 = load i32, ptr %7, align 4, !tbaa !8, !alias.scope !10
  %113 = icmp sgt i32 %112, %37
  br i1 %113, label %114, label %133

114:                                              ; preds = %110
  store i32 %112, ptr %8, align 4, !tbaa !8, !alias.scope !10
  %115 = load i32, ptr %6, align 4, !tbaa !8, !alias.scope !10
  %116 = icmp sgt i32 %115, %37
  br i1 %116, label %117, label %133

117:                                              ; preds = %114
  store i32 %115, ptr %7, align 4, !tbaa !8, !alias.scope !10
  %118 = load i32, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %119 = icmp sgt i32 %118, %37
  br i1 %119, label %120, label %133

120:                                              ; preds = %117
  store i32 %118, ptr %6, align 4, !tbaa !8, !alias.scope !10
  %121 = load i32, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %122 = icmp sgt i32 %121, %37
  br i1 %122, label %123, label %133

123:                                              ; preds = %120
  store i32 %121, ptr %5, align 4, !tbaa !8, !alias.scope !10
  %124 = load i32, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %125 = icmp sgt i32 %124, %37
  br i1 %125, label %126, label %133

126:                                              ; preds = %123
  store i32 %124, ptr %4, align 4, !tbaa !8, !alias.scope !10
  %127 = load i32, ptr %2, align 4, !tbaa !8, !alias.scope !10
  %128 = icmp sgt i32 %127, %37
  br i1 %128, label %129, label %133

129:                                              ; preds = %126
  store i32 %127, ptr %3, align 4, !tbaa !8, !alias.scope !10
  %130 = load i32, ptr %1, align 4, !tbaa !8, !alias.scope !10
  %131 = icmp sgt i32 %130, %37
  br i1 %131, label %132, label %133

132:                                              ; preds = %129
  store i32 %130, ptr %2, align 4, !tbaa !8, !alias.scope !10
  br label %133

133:                                              ; preds = %110, %114, %117, %120, %123, %126, %129, %132
  %134 = phi ptr [ %8, %110 ], [ %1, %132 ], [ %7, %114 ], [ %2, %129 ], [ %6, %117 ], [ %4, %123 ], [ %5, %120 ], [ %3, %126 ]
  store i32 %37, ptr %134, align 4, !tbaa !8, !alias.scope !10
  %135 = load i32, ptr %1, align 4
  %136 = load i32, ptr %2, align 4
  %137 = load i32, ptr %3, align 4
  %138 = load i32, ptr %4, align 4
  %139 = load i32, ptr %5, align 4
  %140 = load i32, ptr %6, align 4
  %141 = load i32, ptr %7, align 4
  %142 = load i32, ptr %8, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  %143 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %9) ]
  %144 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %12) [ "convergencectrl"(token %143) ]
  store i32 %135, ptr %144, align 4, !tbaa !8
  %145 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %17) [ "convergencectrl"(token %143) ]
  store i32 %136, ptr %145, align 4, !tbaa !8
  %146 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %20) [ "convergencectrl"(token %143) ]
  store i32 %137, ptr %146, align 4, !tbaa !8
  %147 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %23) [ "convergencectrl"(token %143) ]
  store i32 %138, ptr %147, align 4, !tbaa !8
  %148 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %26) [ "convergencectrl"(token %143) ]
  store i32 %139, ptr %148, align 4, !tbaa !8
  %149 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %29) [ "convergencectrl"(token %143) ]
  store i32 %140, ptr %149, align 4, !tbaa !8
  %150 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %32) [ "convergencectrl"(token %143) ]
  store i32 %141, ptr %150, align 4, !tbaa !8
  %151 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %10, i32 %35) [ "convergencectrl"(token %143) ]
  store i32 %142, ptr %151, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!5, !5, i64 0}
!9 = !{!6, !6, i64 0}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_Z4sortA8_i: argument 0"}
!12 = distinct !{!12, !"_Z4sortA8_i"}
