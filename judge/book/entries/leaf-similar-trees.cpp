// call: leafSimilar(TreeNode root1, TreeNode root2)
// examples: b09d b19d

vector<TreeNode*> leaves(TreeNode* root) {
    vector<TreeNode*> nodes = nodes_in_order(root);
    erase_if(nodes, [](TreeNode* node) { return node->left || node->right; });
    return nodes;
}

// Builds another tree over the first one's leaves, of which two may have changed places.
void generate(TreeNode*& root1, TreeNode*& root2, mt19937_64& random, double) {
    vector<TreeNode*> row;
    for (TreeNode* leaf : leaves(root1)) row.push_back(copy_of(leaf));
    if (one_in(random, 3)) swap(pick(random, row), pick(random, row));
    while (row.size() > 1) {
        const int at = between(random, 0, size_of(row) - 2);
        row[at] = new TreeNode(between(random, 0, 200), row[at], row[at + 1]);
        row.erase(row.begin() + at + 1);
    }
    root2 = row[0];
}

void prove() {
    PROVE(sometimes(
        generate,
        [](TreeNode*, TreeNode* root2) {
            return root2->left && root2->left->val == 8 && root2->right->val == 9;
        },
        tree({1, 8, 9}), tree({2})));
}
