// call: pathSum(TreeNode root, int targetSum)
// examples: e734 ea7c
// code: path-sum
