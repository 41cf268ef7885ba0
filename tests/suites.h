/* The suites that run inside the test process. */
#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include "support.h"

Suite *rules_suite(void);
Suite *modes_suite(void);
Suite *venom_suite(void);
Suite *pong_suite(void);
Suite *fairness_suite(void);
Suite *timeline_suite(void);
Suite *link_suite(void);
Suite *tcp_suite(void);
Suite *audience_suite(void);
Suite *term_suite(void);
Suite *level_suite(void);
Suite *record_suite(void);
Suite *code_suite(void);
Suite *config_suite(void);
Suite *store_suite(void);
Suite *pilot_suite(void);
Suite *rival_suite(void);
Suite *view_suite(void);
Suite *journey_suite(void);
Suite *worlds_suite(void);
Suite *stages_suite(void);
Suite *packs_suite(void);
Suite *json_suite(void);
Suite *ui_suite(void);
Suite *names_suite(void);
Suite *languages_suite(void);

#endif
