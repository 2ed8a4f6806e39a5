// call: addTwoNumbers(ListNode l1, ListNode l2)
// examples: 462f 00be
// settles: 2760 8d55

bool valid(ListNode* l1, ListNode* l2) {
    for (ListNode* list : {l1, l2})
        if (list->next && nodes_in_order(list).back()->val == 0) return false;
    return true;
}

void generate(ListNode*& l1, ListNode*& l2, mt19937_64& random, double) {
    for (ListNode* list : {l1, l2})
        if (ListNode* top = nodes_in_order(list).back(); top->val == 0) top->val = between(random, 1, 9);
}

void prove() {
    PROVE(valid(list_of({0, 6}), list_of({0})));
    PROVE(!valid(list_of({6}), list_of({6, 0})));
    PROVE(always(generate, valid, list_of({6, 0}), list_of({0, 0})));
}
