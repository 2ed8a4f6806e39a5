// call: findWords(String[] words)
// examples: fab3 0899 a70f
// order: free
