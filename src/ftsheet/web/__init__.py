"""The server of the table page and the designer. It reads requests and words answers, and holds no rule."""
