// call: pathSum(TreeNode root, int targetSum)
// examples: e734 ea7c

// Small values, and a target that some way down adds up to.
void generate(TreeNode*& root, int& targetSum, mt19937_64& random, double) {
    const int span = magnitude(random, 1, 100);
    for (TreeNode* node : nodes_in_order(root)) node->val %= span + 1;
    int sum = 0;
    for (TreeNode* node = root; node; node = one_in(random, 2) ? node->left : node->right) sum += node->val;
    targetSum = clamp(sum, -1000, 1000);
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode*, int target) { return target == 2; }, tree({1, 1}), 900));
}
