# Programs that play through `shadechase drive`. They are installed among the documents.
dist_examples_SCRIPTS = examples/last_one.sh examples/melting_key.py examples/return_bullets.py
