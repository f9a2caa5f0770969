/* The command line by which `shadechase serve`, which has checked it all, starts the server. */
#ifndef SERVER_ARGUMENTS_H
#define SERVER_ARGUMENTS_H

/* The name of the server's program. */
#define SERVER_PROGRAM "shadechase-server"

/* The place of each word in the server's argv. Every path is absolute. */
enum server_argument {
    SERVER_TRANSLATIONS = 1, /* the folder of gettext's catalogues */
    SERVER_LANGUAGE,         /* of the messages to the keeper */
    SERVER_ADDRESS,          /* to listen on */
    SERVER_PORT,             /* 0 for any that is free */
    SERVER_SEATS,            /* how many visits the arcade takes at once */
    SERVER_LOGIN_TIME,       /* the milliseconds in which a connection must ask for a visit */
    SERVER_HOST_KEY,         /* the file of the server's own key */
    SERVER_ADMITTED_KEYS,    /* the file of the only keys that are admitted, or "" to admit all */
    SERVER_FOLDER,           /* the arcade's */
    SERVER_VISIT_COMMAND,    /* this word and all that follow are the argv of a visit */
};

#endif
