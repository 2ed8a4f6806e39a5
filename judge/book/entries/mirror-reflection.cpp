// call: mirrorReflection(int p, int q)
// examples: 56f1 4a4c
// settles: 9bcc

// With whole p and q the ray always meets a receptor.
