; passes: sroa
target datalayout = "e-p:32:32-i64:64"

; The address of one local passes through another.
define i32 @through_pointer(i1 %c, i32 %x) {
entry:
  %value = alloca i32
  %this = alloca ptr
  store i32 1, ptr %value
  store ptr %value, ptr %this
  br i1 %c, label %set, label %join
set:
  %p = load ptr, ptr %this
  store i32 %x, ptr %p
  br label %join
join:
  %y = load i32, ptr %value
  ret i32 %y
}

define float @punned(i16 %high) {
  %a = alloca float
  store float 1.0, ptr %a
  %p = getelementptr i8, ptr %a, i32 2
  store i16 %high, ptr %p
  %y = load float, ptr %a
  ret float %y
}

; Padding is copied too, since the other side may have data there.
define void @copied(ptr %from, ptr %to) {
  %a = alloca { i16, <2 x float> }
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %a, ptr align 4 %from, i32 16, i1 false)
  call void @llvm.memset.p0.i32(ptr %a, i8 1, i32 2, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %to, ptr align 4 %a, i32 16, i1 false)
  ret void
}

; A load that spans padding gets the bytes that were copied into it.
define i32 @padding_in_use(ptr %from) {
  %a = alloca { i16, i32 }
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %a, ptr align 4 %from, i32 8, i1 false)
  %y = load i32, ptr %a
  ret i32 %y
}

define i32 @overlapping_move([3 x i32] %all) {
  %a = alloca [3 x i32]
  store [3 x i32] %all, ptr %a
  %second = getelementptr i32, ptr %a, i32 1
  call void @llvm.memmove.p0.p0.i32(ptr %second, ptr %a, i32 8, i1 false)
  %third = getelementptr i32, ptr %a, i32 2
  %y = load i32, ptr %third
  ret i32 %y
}

define i32 @stays_in_memory(i32 %i) {
  %a = alloca [2 x i32]
  store [2 x i32] [i32 5, i32 7], ptr %a
  %p = getelementptr [2 x i32], ptr %a, i32 0, i32 %i
  %y = load i32, ptr %p
  ret i32 %y
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
