// call: primePalindrome(int n)
// examples: 35f9 f256 1090
// settles: f0ec

// Every n in range has an answer below the bound.
