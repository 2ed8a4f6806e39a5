// call: isCousins(TreeNode root, int x, int y)
// examples: 678a ace7 2300
// settles: 7e9f af59
// assume: x is the value of one of the nodes in the tree.
// assume: y is the value of one of the nodes in the tree.

// Two nodes that are close in level order, so often at one depth.
void generate(TreeNode*& root, int& x, int& y, mt19937_64& random, double) {
    vector<TreeNode*> nodes = {root};
    for (size_t i = 0; i < nodes.size(); ++i)
        for (TreeNode* child : {nodes[i]->left, nodes[i]->right})
            if (child) nodes.push_back(child);
    const int at = between(random, 1, size_of(nodes) - 1);
    x = nodes[at]->val;
    y = nodes[max(0, at - between(random, 1, 3))]->val;
    if (one_in(random, 2)) swap(x, y);
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode*, int x, int y) { return x == 4 && y == 5; }, tree({1, 2, 3, 4, nil, 5}), 1,
        2));
}
