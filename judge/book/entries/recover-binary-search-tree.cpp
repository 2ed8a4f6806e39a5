// call: recoverTree(TreeNode root)
// examples: ce10 eaa0
// settles: 7114

bool valid(TreeNode* root) {
    const vector<int> values = values_in_order(root), right = sorted(values);
    return all_distinct(values) &&
           inner_product(values.begin(), values.end(), right.begin(), 0, plus(), not_equal_to()) == 2;
}

void generate(TreeNode*& root, mt19937_64& random, double) {
    const vector<TreeNode*> nodes = nodes_in_order(root);
    const int count = size_of(nodes), span = magnitude(random, count, INT_MAX),
              first = between(random, 0, count - 2);
    vector<int> values = distinct_integers(random, count, -span, span);
    if (one_in(random, 4)) values[0] = INT_MIN, values.back() = INT_MAX;
    swap(values[first], values[magnitude(random, first + 1, count - 1)]);
    for (int i = 0; i < count; ++i) nodes[i]->val = values[i];
}

void prove() {
    PROVE(valid(tree({5, 8, 2})));
    PROVE(!valid(tree({5, 2, 8})) && !valid(tree({8, 5, 2})));
    PROVE(always(generate, valid, tree({7, 7, 7, 7})));
}
