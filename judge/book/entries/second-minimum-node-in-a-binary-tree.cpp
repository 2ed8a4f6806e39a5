// call: findSecondMinimumValue(TreeNode root)
// examples: 1c92 948f
// settles: fd41

vector<TreeNode*> leaves(TreeNode* root) {
    vector<TreeNode*> nodes = nodes_in_order(root);
    erase_if(nodes, [](TreeNode* node) { return node->left || node->right; });
    return nodes;
}

bool valid(TreeNode* root) {
    for (TreeNode* node : nodes_in_order(root)) {
        if (!node->left != !node->right) return false;
        if (node->left && node->val != min(node->left->val, node->right->val)) return false;
    }
    return true;
}

// Splits leaves: one child keeps the value, and the other has no less.
void generate(TreeNode*& root, mt19937_64& random, double scale) {
    root = new TreeNode(root->val);
    const long long rise = magnitude(random, 1, INT_MAX);
    for (int splits = size_at(random, scale, 0, 12); splits > 0; --splits) {
        TreeNode* leaf = pick(random, leaves(root));
        leaf->left = new TreeNode(leaf->val);
        leaf->right = new TreeNode(min<long long>(INT_MAX, 0LL + leaf->val + between(random, 0, rise)));
        if (one_in(random, 2)) swap(leaf->left, leaf->right);
    }
}

void prove() {
    PROVE(valid(tree({4, 9, 4})));
    PROVE(!valid(tree({4, 4})));
    PROVE(!valid(tree({4, 9, 5})));
    PROVE(always(generate, valid, tree({4, 9, 4})));
}
