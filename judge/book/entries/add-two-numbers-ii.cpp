// call: addTwoNumbers(ListNode l1, ListNode l2)
// examples: 2809 89c5
// settles: 2760 8d55

bool valid(ListNode* l1, ListNode* l2) {
    return (l1->val != 0 || !l1->next) && (l2->val != 0 || !l2->next);
}

void generate(ListNode*& l1, ListNode*& l2, mt19937_64& random, double) {
    for (ListNode* list : {l1, l2})
        if (list->val == 0) list->val = between(random, 1, 9);
}

void prove() {
    PROVE(valid(list_of({6, 0}), list_of({0})));
    PROVE(!valid(list_of({6}), list_of({0, 6})));
    PROVE(always(generate, valid, list_of({0, 6}), list_of({0, 0})));
}
