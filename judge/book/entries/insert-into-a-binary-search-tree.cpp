// call: insertIntoBST(TreeNode root, int val)
// examples: 4255 f843 4255
// settles: 7b8e

string check(TreeNode* root, int val, TreeNode* received) {
    vector<int> wanted = values_in_order(root);
    wanted.push_back(val);
    return values_in_order(received) == sorted(wanted) ? ""
                                                       : "it is not a search tree of the old values and val";
}

void prove() {
    PROVE(check(tree({8, 3}), 9, tree({9, 8, nil, 3})) == "");
    PROVE(check(tree({8, 3}), 9, tree({8, 3, nil, nil, 9})) != "");
}
