dist_man_MANS = man/shadechase.6 man/shadechase-plan.5 man/shadechase-host.7
