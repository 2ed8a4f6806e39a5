// call: topKFrequent(String[] words, int k)
// examples: 5b06 583d
// settles: 08ba
// assume: 1 <= k
// assume: k is at most the number of distinct elements in words.
