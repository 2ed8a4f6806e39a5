// call: sortedListToBST(ListNode head)
// examples: 26eb f9c1
// assume: head is sorted in strictly increasing order

// -1 unless it is balanced.
int height_of(TreeNode* node) {
    if (!node) return 0;
    const int left = height_of(node->left), right = height_of(node->right);
    return min(left, right) < 0 || abs(left - right) > 1 ? -1 : max(left, right) + 1;
}

string check(ListNode* head, TreeNode* received) {
    if (values_in_order(received) != values_in_order(head)) return "it is no search tree of these values";
    return height_of(received) < 0 ? "it is not balanced" : "";
}

void prove() {
    PROVE(check(list_of({2, 4}), tree({2, nil, 4})) == "" && check(list_of({2, 4}), tree({4, 2})) == "");
    PROVE(check(list_of({2, 4}), tree({2, 4})) != "");
    PROVE(check(list_of({2, 4, 6}), tree({2, nil, 4, nil, 6})) != "");
}
