/** Embeddings from pretrained BERT models, on DJL's PyTorch engine, and the view and linkers that use them. */
package fixtrace.bert;
