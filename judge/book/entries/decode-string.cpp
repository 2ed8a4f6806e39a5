// call: decodeString(String s)
// examples: b07f f4bd ce1d
// settles: 3468 3d50 9a0a c715 f755
// assume: s is a valid encoded string
