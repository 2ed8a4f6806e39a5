// call: LFUCache
// examples: 0697
// code: lru-cache
