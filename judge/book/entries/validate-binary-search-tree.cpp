// call: isValidBST(TreeNode root)
// examples: fae6 8325

// A search tree, but that one value may be that of a near neighbour in order.
void generate(TreeNode*& root, mt19937_64& random, double) {
    const vector<TreeNode*> nodes = nodes_in_order(root);
    const int count = size_of(nodes), span = magnitude(random, 2 * count, INT_MAX);
    vector<int> values = distinct_integers(random, count, -span, span);
    if (one_in(random, 4)) values[0] = INT_MIN, values.back() = INT_MAX;
    if (const int at = index_in(random, values); one_in(random, 2))
        values[at] = values[clamp(at + between(random, -2, 2), 0, count - 1)];
    for (int i = 0; i < count; ++i) nodes[i]->val = values[i];
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode* root) { return root->left->val < root->val; }, tree({7, 7, 7})));
}
