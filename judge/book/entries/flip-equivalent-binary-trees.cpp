// call: flipEquiv(TreeNode root1, TreeNode root2)
// examples: 097e f37b e9e1
// settles: 6d89

bool valid(TreeNode* root1, TreeNode* root2) {
    const auto is_legal = [](const vector<int>& all) { return all_distinct(all) && all_between(all, 0, 99); };
    return is_legal(values_in_order(root1)) && is_legal(values_in_order(root2));
}

// A flipped copy, in which two values may have changed places.
void generate(TreeNode*& root1, TreeNode*& root2, mt19937_64& random, double) {
    const vector<int> labels = shuffled(random, from_to(0, 99));
    int used = 0;
    for (TreeNode* node : nodes_in_order(root1)) node->val = labels[used++];
    root2 = copy_of(root1);
    const vector<TreeNode*> nodes = nodes_in_order(root2);
    for (TreeNode* node : nodes)
        if (one_in(random, 2)) swap(node->left, node->right);
    if (root2 && one_in(random, 3)) swap(pick(random, nodes)->val, pick(random, nodes)->val);
    if (root2 && one_in(random, 6)) pick(random, nodes)->left = nullptr;
}

void prove() {
    PROVE(valid(tree({7, 99}), tree({7, nil, 0})));
    PROVE(!valid(tree({7, 99}), tree({7, 7})));
    PROVE(always(generate, valid, tree({7, 99}), tree({7, nil, 0})));
}
