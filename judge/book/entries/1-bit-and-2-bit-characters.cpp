// call: isOneBitCharacter(int[] bits)
// examples: 6565 6b81
// assume: bits[bits.length - 1] == 0
