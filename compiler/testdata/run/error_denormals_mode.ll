define void @test() denormal_fpenv(positivezero) { ; ERROR: DXIL lacks the denormal mode "positive-zero,positive-zero"
  ret void
}
