; MODELS: 6.0
define void @test() "denormal-fp-math-f32"="ieee,ieee" { ; ERROR: keeps float denormals, which needs shader model 6.2
  ret void
}
