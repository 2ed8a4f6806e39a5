// call: constructFromPrePost(int[] preorder, int[] postorder)
// examples: 6f06 7fed
// settles: 07c1 d320

void walk(TreeNode* node, vector<int>& entered, vector<int>& left) {
    if (!node) return;
    entered.push_back(node->val);
    for (TreeNode* child : {node->left, node->right}) walk(child, entered, left);
    left.push_back(node->val);
}

string check(vector<int> pre, vector<int> post, TreeNode* received) {
    vector<int> entered, left;
    walk(received, entered, left);
    if (entered != pre) return "its preorder differs";
    return left == post ? "" : "its postorder differs";
}

void prove() {
    PROVE(check({2, 3, 1}, {1, 3, 2}, tree({2, nil, 3, 1})) == "");
    PROVE(check({2, 3, 1}, {1, 3, 2}, tree({2, 3, 1})) != "");
}
