// call: isBalanced(TreeNode root)
// examples: 7885 37ff 2f43

TreeNode* balanced(mt19937_64& random, int height) {
    if (height <= 0) return nullptr;
    const int shorter = between(random, 0, 2);
    TreeNode* left = balanced(random, height - 1 - (shorter == 1));
    return new TreeNode(height, left, balanced(random, height - 1 - (shorter == 2)));
}

// Balanced, perhaps but for one cut.
void generate(TreeNode*& root, mt19937_64& random, double scale) {
    root = balanced(random, between(random, 2, 4) + scale * 8);
    if (one_in(random, 3)) return;
    TreeNode* node = pick(random, nodes_in_order(root));
    (one_in(random, 2) ? node->left : node->right) = nullptr;
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode* root) { return nodes_in_order(root).size() > 20; }, tree({})));
}
