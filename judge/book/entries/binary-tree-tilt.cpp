// call: findTilt(TreeNode root)
// examples: ab17 9126 4eff

// The site's answers fit an int. No tilt can pass this sum, in which a value counts once for each ancestor.
long long weight_of(TreeNode* node, int depth) {
    if (!node) return 0;
    return 1LL * abs(node->val) * depth + weight_of(node->left, depth + 1) +
           weight_of(node->right, depth + 1);
}

bool valid(TreeNode* root) {
    return weight_of(root, 0) <= INT_MAX;
}

void prove() {
    PROVE(valid(tree({1000, -1000, nil, 1000})));
    TreeNode* chain = nullptr;
    for (int i = 0; i < 3000; ++i) chain = new TreeNode(1000, chain, nullptr);
    PROVE(!valid(chain));
}
