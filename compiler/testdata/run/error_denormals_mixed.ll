; MODELS: 6.6
define internal void @exact() "denormal-fp-math"="ieee" {
  ret void
}
define void @test() "denormal-fp-math"="preserve-sign" {
  call void @exact() ; ERROR: a shader has one denormal mode, but @test has ftz and @exact has preserve
  ret void
}
