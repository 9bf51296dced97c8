--- !dxcontainer
Header:
  Hash:            [ 0x72, 0x43, 0x5, 0xB3, 0xCB, 0xF7, 0xB9, 0xA, 0xFE, 
                     0xFB, 0x99, 0xAF, 0x2, 0xAF, 0x10, 0xE5 ]
  Version:
    Major:           1
    Minor:           0
  FileSize:        704
  PartCount:       8
  PartOffsets:     [ 64, 80, 316, 432, 584, 616, 640, 668 ]
Parts:
  - Name:            SFI0
    Size:            8
    Flags:
      Doubles:         false
      ComputeShadersPlusRawAndStructuredBuffers: false
      UAVsAtEveryStage: false
      Max64UAVs:       false
      MinimumPrecision: false
      DX11_1_DoubleExtensions: false
      DX11_1_ShaderExtensions: false
      LEVEL9ComparisonFiltering: false
      TiledResources:  false
      StencilRef:      false
      InnerCoverage:   false
      TypedUAVLoadAdditionalFormats: false
      ROVs:            false
      ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer: false
      WaveOps:         true
      Int64Ops:        false
      ViewID:          false
      Barycentrics:    false
      NativeLowPrecision: false
      ShadingRate:     false
      Raytracing_Tier_1_1: false
      SamplerFeedback: false
      AtomicInt64OnTypedResource: false
      AtomicInt64OnGroupShared: false
      DerivativesInMeshAndAmpShaders: false
      ResourceDescriptorHeapIndexing: false
      SamplerDescriptorHeapIndexing: false
      RESERVED:        false
      AtomicInt64OnHeapResource: false
      AdvancedTextureOps: false
      WriteableMSAATextures: false
      SampleCmpWithGradientOrBias: false
      ExtendedCommandInfo: true
      NextUnusedBit:   false
  - Name:            ISG1
    Size:            228
    Signature:
      Parameters:
        - Stream:          0
          Name:            'true'
          Index:           0
          SystemValue:     Undefined
          CompType:        Unknown
          Register:        0
          Mask:            3
          ExclusiveMask:   0
          MinPrecision:    Default
        - Stream:          0
          Name:            'it''s'
          Index:           0
          SystemValue:     Undefined
          CompType:        Unknown
          Register:        1
          Mask:            0
          ExclusiveMask:   0
          MinPrecision:    Default
        - Stream:          0
          Name:            '1e3'
          Index:           0
          SystemValue:     Undefined
          CompType:        Unknown
          Register:        0
          Mask:            0
          ExclusiveMask:   0
          MinPrecision:    Default
        - Stream:          0
          Name:            'A/B'
          Index:           0
          SystemValue:     Undefined
          CompType:        Unknown
          Register:        0
          Mask:            0
          ExclusiveMask:   0
          MinPrecision:    Default
        - Stream:          0
          Name:            '-x'
          Index:           0
          SystemValue:     Undefined
          CompType:        Unknown
          Register:        0
          Mask:            0
          ExclusiveMask:   0
          MinPrecision:    Default
        - Stream:          0
          Name:            "naïve"
          Index:           0
          SystemValue:     Undefined
          CompType:        Unknown
          Register:        0
          Mask:            0
          ExclusiveMask:   0
          MinPrecision:    Any16
  - Name:            PSV0
    Size:            108
    PSVInfo:
      Version:         3
      ShaderStage:     5
      MinimumWaveLaneCount: 0
      MaximumWaveLaneCount: 0
      UsesViewID:      0
      SigInputVectors: 0
      SigOutputVectors: [ 0, 0, 0, 0 ]
      NumThreadsX:     8
      NumThreadsY:     4
      NumThreadsZ:     1
      EntryName:       '?f@@YAXXZ'
      ResourceStride:  24
      Resources:
        - Type:            UAVRaw
          Space:           0
          LowerBound:      0
          UpperBound:      4294967295
          Kind:            RawBuffer
          Flags:
            UsedByAtomic64:  true
      SigInputElements: []
      SigOutputElements: []
      SigPatchOrPrimElements: []
      InputOutputMap:
        - [  ]
        - [  ]
        - [  ]
        - [  ]
  - Name:            RTS0
    Size:            144
    RootSignature:
      Version:         2
      NumRootParameters: 2
      RootParametersOffset: 24
      NumStaticSamplers: 1
      StaticSamplersOffset: 92
      Parameters:
        - ParameterType:   SRV
          ShaderVisibility: All
          Descriptor:
            RegisterSpace:   0
            ShaderRegister:  2
            DATA_STATIC:     true
        - ParameterType:   DescriptorTable
          ShaderVisibility: All
          Table:
            NumRanges:       1
            RangesOffset:    68
            Ranges:
              - RangeType:       Sampler
                NumDescriptors:  2
                BaseShaderRegister: 0
                RegisterSpace:   0
                OffsetInDescriptorsFromTableStart: 0
                DESCRIPTORS_VOLATILE: true
      Samplers:
        - Filter:          MaximumAnisotropic
          AddressU:        Wrap
          AddressV:        Mirror
          AddressW:        MirrorOnce
          MipLODBias:      1e-05
          MaxAnisotropy:   0
          ComparisonFunc:  Always
          BorderColor:     OpaqueWhiteUint
          MinLOD:          0
          MaxLOD:          3.4e+38
          ShaderRegister:  0
          RegisterSpace:   0
          ShaderVisibility: All
      CBVSRVUAVHeapDirectlyIndexed: true
  - Name:            VERS
    Size:            24
  - Name:            ILDN
    Size:            16
  - Name:            HASH
    Size:            20
    Hash:
      IncludesSource:  false
      Digest:          [ 0xB, 0x40, 0xFC, 0x86, 0x50, 0xD9, 0xF, 0xA2, 
                         0xE9, 0xFD, 0x5C, 0xAD, 0xC8, 0xEA, 0xAA, 0xCE ]
  - Name:            DXIL
    Size:            28
    Program:
      MajorVersion:    6
      MinorVersion:    5
      ShaderKind:      5
      Size:            7
      DXILMajorVersion: 1
      DXILMinorVersion: 5
      DXILSize:        4
      DXIL:            [ 0x42, 0x43, 0xC0, 0xDE ]
...
