// call: isCompleteTree(TreeNode root)
// examples: c47c be4c

// A complete tree, which may have lost one branch.
void generate(TreeNode*& root, mt19937_64& random, double) {
    const vector<TreeNode*> nodes = nodes_in_order(root);
    const auto at = [&](size_t place) { return place < nodes.size() ? nodes[place] : nullptr; };
    for (size_t i = 0; i < nodes.size(); ++i)
        *nodes[i] = TreeNode(nodes[i]->val, at(2 * i + 1), at(2 * i + 2));
    root = nodes[0];
    TreeNode* node = nodes[index_in(random, nodes) / 2];
    if (one_in(random, 2)) (one_in(random, 2) ? node->left : node->right) = nullptr;
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode* root) { return root->left && root->right; }, tree({1, 2, nil, 3})));
}
