// call: widthOfBinaryTree(TreeNode root)
// examples: 49a3 b31d 6c46
// settles: 2c7f

// No level spans more than an int. A reference that overflows could not tell.
bool valid(TreeNode* root) {
    for (vector<pair<TreeNode*, long long>> level = {{root, 0}}, below; !level.empty();
         level = exchange(below, {}))
        for (auto [node, place] : level) {
            place -= level[0].second;
            if (place >= INT_MAX) return false;
            if (node->left) below.emplace_back(node->left, 2 * place);
            if (node->right) below.emplace_back(node->right, 2 * place + 1);
        }
    return true;
}

void prove() {
    PROVE(valid(tree({1, 2, 3, 4, nil, nil, 5})));
    TreeNode* arms = new TreeNode(0);
    for (int level = 1; level <= 31; ++level) {
        PROVE(valid(arms));
        arms = new TreeNode(0, new TreeNode(0, arms->left, nullptr), new TreeNode(0, nullptr, arms->right));
    }
    PROVE(!valid(arms));
}
