// call: findDisappearedNumbers(int[] nums)
// examples: 6a8d bd75
// order: free
