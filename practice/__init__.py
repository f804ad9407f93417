from practice.compat import serve_old_names

serve_old_names()
