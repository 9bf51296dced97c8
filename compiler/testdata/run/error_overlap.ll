@all = private constant [4 x i8] c"All\00"
@one = private constant [4 x i8] c"One\00"

define void @test() {
  %a = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 2, i32 -1, i32 0, ptr @all)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 9, i32 1, i32 0, ptr @one) ; ERROR: One at register 9 overlaps All at register 2 in space 1
  %x = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %a, i8 1)
  %y = call i32 @llvm.dx.resource.updatecounter(target("dx.RawBuffer", i32, 1, 0) %b, i8 1)
  ret void
}
