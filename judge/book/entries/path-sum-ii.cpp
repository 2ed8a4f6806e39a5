// call: pathSum(TreeNode root, int targetSum)
// examples: a58c 43cf 7bfe
// code: path-sum
