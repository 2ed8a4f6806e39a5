// call: deleteNode(TreeNode root, int key)
// examples: 815a 2759 8f1b

string check(TreeNode* root, int key, TreeNode* received) {
    vector<int> rest = values_in_order(root);
    erase(rest, key);
    return values_in_order(received) == rest ? "" : "it is no search tree of the other values";
}

void generate(TreeNode*& root, int& key, mt19937_64& random, double) {
    if (root) key = one_in(random, 4) ? root->val : pick(random, values_in_order(root));
}

void prove() {
    PROVE(check(tree({6, 4, 8}), 6, tree({4, nil, 8})) == "" &&
          check(tree({6, 4, 8}), 6, tree({8, 4})) == "");
    PROVE(check(tree({6, 4, 8}), 6, tree({4, 8})) != "" && check(tree({6, 4, 8}), 6, tree({4})) != "");
    PROVE(always(
        generate, [](TreeNode*, int key) { return key % 2 == 0; }, tree({6, 4, 8}), 1));
}
