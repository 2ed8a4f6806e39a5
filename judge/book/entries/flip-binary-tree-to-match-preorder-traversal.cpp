// call: flipMatchVoyage(TreeNode root, int[] voyage)
// examples: bff0 9c28 bdb0
// settles: 3fe3

// A preorder that takes either child first, in which two values may have changed places.
void generate(TreeNode*& root, vector<int>& voyage, mt19937_64& random, double) {
    voyage.clear();
    for (vector<TreeNode*> waiting = {root}; !waiting.empty();) {
        const TreeNode* node = waiting.back();
        waiting.pop_back();
        voyage.push_back(node->val);
        for (TreeNode* child : shuffled(random, vector{node->left, node->right}))
            if (child) waiting.push_back(child);
    }
    if (one_in(random, 4)) swap(pick(random, voyage), pick(random, voyage));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](TreeNode*, vector<int> voyage) {
            return voyage == vector{1, 3, 2};
        },
        tree({1, 2, 3}), vector<int>{3, 2, 1}));
}
