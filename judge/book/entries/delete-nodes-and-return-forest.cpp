// call: delNodes(TreeNode root, int[] to_delete)
// examples: 81c7 fb2d
// settles: 39c1 7e02
// assume: 1 <= Node.val <= 1000
// assume: All the values of the tree are unique.

void generate(TreeNode*& root, vector<int>& to_delete, mt19937_64& random, double) {
    const int rarity = between(random, 2, 10);
    to_delete.clear();
    for (int value : shuffled(random, values_in_order(root)))
        if (one_in(random, rarity)) to_delete.push_back(value);
}

void prove() {
    PROVE(sometimes(
        generate, [](TreeNode*, vector<int> to_delete) { return to_delete == vector{8}; }, tree({7, 8, 9}),
        vector<int>{}));
}
